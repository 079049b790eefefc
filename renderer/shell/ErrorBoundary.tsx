import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import { Button } from '@mui/material';
import { Component, type ReactNode } from 'react';
import type { Text } from '#shared/i18n/text';
import { shellMessages as messages } from '../i18n/shell';
import { currentLanguage } from '../i18n/use-language';
import { EmptyState } from '../widgets/EmptyState';
import { closeDialog, explain } from './app-state';

/** A fault in one part of the window leaves the rest working, and the saving with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { cause?: Text }> {
  override state: { cause?: Text } = {};

  static getDerivedStateFromError = (error: unknown) => ({ cause: explain(error) });

  private readonly retry = (): void => {
    closeDialog();
    this.setState({ cause: undefined });
  };

  override render(): ReactNode {
    const { cause } = this.state;
    if (!cause) return this.props.children;
    return (
      <EmptyState icon={ErrorOutlined} title={messages.crashed} detail={cause}>
        <Button variant="outlined" onClick={this.retry}>
          {messages.tryAgain[currentLanguage()]}
        </Button>
      </EmptyState>
    );
  }
}
