export { Fold } from './controls.tsx';
