ui_sources = files(
  'button.c',
  'dialog.c',
  'field.c',
  'focus.c',
  'keys.c',
  'menu.c',
  'notice.c',
  'page.c',
  'pointer.c',
  'scroll.c',
  'slider.c',
  'ui.c',
)
