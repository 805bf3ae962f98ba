export { bindFields, Field, type Binding, type FieldProps } from './controls.tsx';
