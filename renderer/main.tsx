import './kit/host/no-eval';
import 'pretendard/dist/web/variable/pretendardvariable.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { startApp } from './app/start';

const container = document.getElementById('root');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  void startApp();
  // While the host reads the workspace, or the table would be laid out a second time when the font arrives.
  document.fonts.load('1em "Pretendard Variable"').catch(() => undefined);
}
