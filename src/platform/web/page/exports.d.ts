// What the C program exports. ../page.h lists the calls the other way. Addresses in its memory are
// numbers, and where a comment says "inbox", text is put there before the call.
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  inbox_reserve(length: number): number;
  font_file(font: number): number;

  // src/web/main.c
  web_start(onTouch: boolean, reducedMotion: boolean): void; // follow a link next
  web_frame(seconds: number): void;
  web_answer(): boolean; // acts on the inputs so far, and on any of the next five
  web_press(id: number): void;
  web_set_focus(id: number): void;
  web_set_value(id: number, value: number): void;
  web_set_text(id: number, anchor: number, caret: number): void; // inbox: the text
  web_follow(back: boolean): void; // inbox: the link
  web_paste(): void; // inbox: text that may hold a link
  web_is_guarded(): boolean;
  web_type(): void; // inbox: the text
  web_outline(): number; // an Outline as JSON, or 0 if the last will do for now
  web_name_file(): void; // inbox: the name of the file that comes next
  web_admit_file(size: number): boolean;
  web_open_file(backup: boolean): void; // inbox: its contents
  web_notify(): void; // inbox: the message
  web_stop(): void;
  web_has_unsaved_work(): boolean;

  // ../events.c
  on_key(usage: number, down: boolean, repeat: boolean): void;
  on_shortcut(usage: number): void; // with Ctrl
  on_mouse(phase: number, x: number, y: number): void;
  on_touch(phase: number, x: number, y: number, finger: number): void;
  on_wheel(notches: number): void;
  on_cancel(): void;
  on_hidden(): void;
  on_pad_button(pad: number, button: number, travel: number): void;
  on_pad_axis(pad: number, axis: number, travel: number): void;
  on_pad_found(pad: number): void;
  on_pad_lost(pad: number): void;
  on_full_screen(on: boolean): void;
  on_picture_lost(): void;
}

// The widgets and the text in reading order, as src/web/mirror.c writes them. Sizes are in CSS
// pixels, and a flag that is false is left out.
export interface Outline {
  items: Item[];
  focus: number; // a widget's id
  zoom: number; // CSS pixels to one of the program's units
  light?: true; // the theme
  notice: string;
  notices: number; // how many there have been
}

type TextKind = 'plain' | 'heading' | 'code';
type ControlKind = 'button' | 'toggle' | 'choice' | 'slider' | 'field' | 'handle' | 'shortcut';

export interface Item {
  // A canvas takes keys and a picture does not. `keys` only names some that a canvas takes.
  kind: TextKind | ControlKind | 'axis' | 'canvas' | 'picture' | 'scroll' | 'keys';
  label: string;
  area: number; // the id of the scroll area that it is in, or 0
  box?: [left: number, top: number, width: number, height: number]; // within that

  // Of text.
  font?: number;
  size?: number;
  line?: number;
  align?: number;
  wraps?: true;
  selectable?: true;

  // Of a widget. src/ui/widget.h and field.h explain most of these.
  id?: number;
  text?: string;
  help?: string;
  details?: string; // whatever else is written on it
  keys?: string;
  on?: true;
  disabled?: true;
  value?: number; // of a slider; or a scroll area's offset,
  high?: number; // and the height of its contents
  low?: number;
  step?: number;
  anchor?: number;
  caret?: number;
  most?: number;
  numeric?: true;
}
