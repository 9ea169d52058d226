import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  /** It is called inside React's commit. */
  readonly onFault: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Takes a faulty screen away, before Ink can put a stack trace in its place. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state: { failed: boolean } = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onFault(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
