import { Typography } from '@mui/material';
import { useState } from 'react';
import { call } from '../host/host';
import { useTranslate } from '../i18n/use-language';
import { welcomeMessages as messages } from '../i18n/welcome';
import { useAddress } from '../remote/use-address';
import { openFolder } from '../session/lifecycle';
import { closeDialog, inBackground, useApp } from '../shell/app-state';
import { FormDialog } from '../widgets/FormDialog';
import { LocationField } from './LocationField';

export function CloneDialog() {
  const t = useTranslate();
  const address = useAddress(messages.addressHelp);
  const [parent, setParent] = useState(useApp.getState().info?.defaultParent ?? '');
  const [downloading, setDownloading] = useState(false);

  const clone = async (): Promise<void> => {
    setDownloading(true);
    const { root } = await address
      .tryWith((url) => call('remote.clone', { url, parent }))
      .finally(() => setDownloading(false));
    await openFolder(root);
  };
  const close = (): void => {
    if (downloading) inBackground(call('remote.cancel', { root: null }));
    closeDialog();
  };

  return (
    <FormDialog
      wide
      title={messages.clone}
      action={messages.download}
      disabled={address.isEmpty}
      onSubmit={clone}
      onClose={close}
    >
      {address.fields}
      <LocationField value={parent} help={messages.cloneLocation} onChange={setParent} />
      {downloading && <Typography color="textSecondary">{t(messages.downloading)}</Typography>}
    </FormDialog>
  );
}
