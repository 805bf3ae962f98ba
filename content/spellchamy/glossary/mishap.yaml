name: Mishap
definition: What the 2d6 chart gives when a Reliability check fails.
see: rules/casting#mishaps
