import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import FileUploadOutlined from '@mui/icons-material/FileUploadOutlined';
import { IconAction } from '../../kit/IconAction';
import { transferCommands } from './commands';

const { importFiles, exportFiles } = transferCommands;

export const TransferButtons = () => (
  <>
    <IconAction icon={FileDownloadOutlined} label={importFiles.label} onClick={importFiles.run} />
    <IconAction icon={FileUploadOutlined} label={exportFiles.label} onClick={exportFiles.run} />
  </>
);
