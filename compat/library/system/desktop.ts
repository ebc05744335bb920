/** Calls to MATLAB's desktop. There is none here, so they do no harm and never wait. */
import { write, writeError } from "../../language/console.ts";
import { toTexts } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** Does nothing: what has been printed stays. */
export function clc(): void {}

/** Does nothing: what has been printed stays. */
export function home(): void {}

/** Returns at once, with or without a number of seconds. */
export function pause(_secondsOrState?: Value): void {}

/**
 * Opens nothing, and gives MATLAB's status for "no browser found", 1.
 * @command
 */
export function web(..._addressAndOptions: Value[]): number {
  return 1;
}

/**
 * Returns at once, with 1, as if a key had been pressed.
 * @command
 */
export function waitforbuttonpress(): number {
  return 1;
}

function showDialog(caller: string, message: Value, print: (text: string) => void): Matrix {
  print(`${toTexts(message, `${caller}: the message`).join("\n")}\n`);
  return new Matrix(0, 0);
}

/**
 * Prints the message in place of a dialog, and gives `[]`.
 * @command
 */
export function msgbox(message: Value = "", ..._appearance: Value[]): Matrix {
  return showDialog("msgbox", message, write);
}

/**
 * Prints the message in place of a dialog, and gives `[]`.
 * @command
 */
export function helpdlg(message: Value = "", ..._appearance: Value[]): Matrix {
  return showDialog("helpdlg", message, write);
}

/**
 * Prints the message to standard error in place of a dialog, and gives `[]`.
 * @command
 */
export function warndlg(message: Value = "", ..._appearance: Value[]): Matrix {
  return showDialog("warndlg", message, writeError);
}

/**
 * Prints the message to standard error in place of a dialog, and gives `[]`.
 * @command
 */
export function errordlg(message: Value = "", ..._appearance: Value[]): Matrix {
  return showDialog("errordlg", message, writeError);
}

/** Returns at once: no dialog is open. */
export function uiwait(_dialog?: Value, _timeout?: Value): void {}

/** Returns at once: no dialog is open. */
export function waitfor(_dialog: Value, ..._condition: Value[]): void {}

/** Makes no sound. */
export function beep(_state?: Value): void {}

/** Makes no sound. */
export function sound(_samples: Value, _rate?: Value, _bits?: Value): void {}

/** Does nothing: output is never paged. */
export function more(_state?: Value): void {}

/** MATLAB's `echo on` and `echo off`. It does nothing: statements are never printed. */
export function echo_(..._state: Value[]): void {}

/** Does nothing: there is no desktop. */
export function commandwindow(): void {}

/** Does nothing: there is no desktop. */
export function workspace(): void {}

/** Does nothing: use Node's profiler. */
export function profile(..._action: Value[]): void {}

/** Does nothing: memory is managed for you. */
export function pack(): void {}

/** Does nothing: there is no cache of function files. */
export function rehash(_what?: Value): void {}

/** Does nothing: there is no debugger. */
export function dbstop(..._condition: Value[]): void {}

/** Does nothing: there is no debugger. */
export function dbclear(..._condition: Value[]): void {}

/** Returns at once: there is no debugger. */
export function keyboard(): void {}

/** Prints nothing: the function reference is in the manual. */
export function help(_topic?: Value): void {}

/** Opens nothing: the function reference is in the manual. */
export function doc(_topic?: Value): void {}
