title: Hexing
note: A guide to the Mojo that it takes to hex each kind of technology.
columns:
  - { key: mojo, heading: Mojo }
  - { key: affects, heading: Technology, template: "{label}. {examples}" }
rows:
  - id: cutting-edge
    mojo: 1
    label: Cutting-edge
    examples: Prototypes, the very newest devices, and computerised gear so delicate that a knock could break it.
  - id: specialised
    mojo: 2
    label: Specialised
    examples: Computerised gear that is complex, or simple but sensitive. Usually new and costly.
  - id: household
    mojo: 3
    label: Household
    examples: Simple electronics, desktop and laptop computers, and most of today’s cars.
  - id: recent-decades
    mojo: 4
    label: Recent decades
    examples: Automatic weapons and other complicated modern guns, most cars of recent decades, and the high technology of 1967.
  - id: mid-century
    mojo: 5
    label: 1950 onwards
    examples: Cars from 1950 on, even those without electronics, with a few exceptions. Older automatic weapons and some small firearms; simple guns hold out for a while.
  - id: electrical
    mojo: 6
    label: Anything electrical
    examples: All use of electricity. A watch that you wear soon dies, and even a Model T is at risk.
  - id: twentieth-century
    mojo: 7
    label: Twentieth century
    examples: Almost everything from the 1900s, and much from the late 1800s. Simple guns fail at bad moments, and so may steam engines.
  - id: industrial
    mojo: 8
    label: Industrial Revolution
    examples: Almost any moving parts made since the late 1700s or early 1800s, and some that are older still.
