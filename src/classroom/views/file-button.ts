export { fileButton } from '../../ui/file-button.ts';
