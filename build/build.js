// node build/build.js [renderer|cli|app]…
import { prepareProject, stop } from './project.js';
import { allTargets, buildTargets } from './targets.js';

const targets = process.argv
  .slice(2)
  .map(
    (name) =>
      allTargets.find((target) => target === name) ??
      stop(`No target "${name}". Choose from ${allTargets.join(', ')}.`),
  );

prepareProject();
buildTargets(targets.length > 0 ? targets : allTargets).catch((error) => stop(String(error)));
