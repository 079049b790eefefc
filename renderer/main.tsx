import './host/no-eval';
import 'pretendard/dist/web/variable/pretendardvariable.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { startApp } from './shell/start';

const container = document.getElementById('root');
if (container) {
  createRoot(container).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  void startApp();
}
