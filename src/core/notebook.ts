/** What an experiment tells the notebook: the quantities that it measures, and its theory. */
import type { ChoiceSpec, NumberSpec, Values } from './settings.ts';
import type { LazyText } from './text.ts';

/** Tables store a quantity's id, so an id never changes, and no two experiments define the same one. */
export interface Quantity {
  readonly label: LazyText;
  /** The significant digits that are shown and recorded: 4 unless given. */
  readonly digits?: number;
  /** Writes a value that is not shown as a number with a unit. */
  readonly format?: (value: number) => string;
}

/** A quantity or the id of a lesson's column, with the unit that a `Derivation` works in. */
export type Term = readonly [name: string, unit?: string];

/** A recorded value that is computed from others in its row, and again when one is corrected. */
export interface Derivation {
  readonly result: Term;
  readonly of: readonly Term[];
  compute(...values: number[]): number;
}

/** Values by quantity or setting. One that is not known is NaN, or absent. */
export type Numbers = Readonly<Record<string, number>>;

export interface CurveStyle {
  /** Its name in the graph's key: "Theory" unless given. */
  readonly label?: LazyText;
  readonly dashed?: boolean;
  /** A sentence that stands under a graph with this curve. */
  readonly note?: LazyText;
}

export interface TheoryCurve extends CurveStyle {
  readonly predict: (given: Numbers) => Numbers;
}

/** A curve that a theory has worked out as a whole. */
export interface Trace extends CurveStyle {
  /** Each holds the swept input and the outputs. */
  readonly points: readonly Numbers[];
  /** Why it does not cover all the values that were asked for. */
  readonly problem?: LazyText;
}

/** A choice may come from a column. A cell holds the first option whose pattern matches it in lower case. */
export type SetUpSpec =
  NumberSpec | (ChoiceSpec & { readonly patterns: Readonly<Record<string, RegExp>> });

/** A theory is offered for a graph whose axes hold one of its outputs, and otherwise only its inputs. */
export interface Theory {
  /** The unit of each input and output. With an empty unit, values are not converted. */
  readonly inputs: Readonly<Record<string, string>>;
  readonly outputs: Readonly<Record<string, string>>;
  /** The lowest and highest value of each input for which it gives an answer. */
  readonly limits?: Readonly<Record<string, readonly [number, number]>>;
  /**
   * The values of its inputs at an experiment's settings, or undefined if it does not describe that set-up.
   * Without this, each input is the setting of the same name.
   */
  readonly inputsAt?: (settings: Values) => Values | undefined;
  /** A measured quantity that a graph takes as its x, until the user chooses another. */
  readonly defaultX?: string;
  /** The number of points along a curve. */
  readonly points: number;
  readonly curves: Readonly<Record<string, TheoryCurve>>;
  /**
   * For a curve that is too slow to predict on the page, or that needs points of its own choosing. It covers
   * `values` of the input `swept`, which rise. They and the other inputs are within the limits.
   */
  readonly trace?: (given: Values, swept: string, values: number[]) => Promise<Trace>;
  /** What the graph asks for where a table has no column, besides the liquid and the depth. */
  readonly setUp?: Readonly<Record<string, SetUpSpec>>;
  /** A theory with this part also applies to measurements that are imported from a file. */
  readonly imports?: {
    /** What the list of these theories calls it. */
    readonly name: LazyText;
    /**
     * A file gets this theory if a column holds this quantity, or if its experiment is open. All other files
     * get the one theory that leaves this out.
     */
    readonly chosenBy?: string;
    /** The quantities that the user can assign to a column, with their names. */
    readonly labels: () => Readonly<Record<string, string>>;
    /** A column holds the first quantity whose pattern matches its heading in lower case. */
    readonly headings: Readonly<Record<string, RegExp>>;
    /** The quantities that a graph prefers for its axes. The likeliest x comes first. */
    readonly axes: readonly string[];
  };
}

/**
 * Exported as `notebook` by `experiments/<id>/notebook.ts`. It loads with the notebook, whichever
 * experiment is open, so it should import only physics and its words.
 */
export interface NotebookDefinition {
  /** By id. `classroom/measure/quantities.ts` has those that several experiments share. */
  readonly quantities: Readonly<Record<string, Quantity>>;
  /** The tools that a teacher's activity may use, by id, each with the unit of every quantity that it gives. */
  readonly measurable: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly theory?: Theory;
  /** Each derivation comes after any that computes one of its operands. */
  readonly derivations?: readonly Derivation[];
}
