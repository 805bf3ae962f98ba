name: Success with Style
definition: A result that beats the defence by 3 shifts or more.
see: house-rules/forced-movement
