import { Typography } from '@mui/material';
import { useState } from 'react';
import { closeDialog, inBackground, useApp } from '../../kit/app-state';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { LocationField } from '../../kit/LocationField';
import { useTranslate } from '../../kit/use-language';
import { openFolder } from '../../session/lifecycle';
import { useAddress } from '../changes/remote/use-address';
import { welcomeMessages as messages } from './messages';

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
