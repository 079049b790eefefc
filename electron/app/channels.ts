export const callChannel = 'cardwright:call';
export const eventChannel = 'cardwright:event';
