core_tests += [
  'core/broad/broad',
  'core/narrow/outline',
  'core/narrow/toi',
  'core/scene/scene',
  'core/step/cases',
  'core/step/contacts',
  'core/step/laws',
]
