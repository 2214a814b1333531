export { splitFolds, type Fold } from './folds';
export { pos5, type Metric } from './metrics';
export { outcomesOf, type System } from './outcomes';
export {
  evaluate,
  Scorer,
  type Cause,
  type Evaluation,
  type Mistake,
  type Outcome,
  type Score,
  type ScoringOptions,
} from './scorer';
