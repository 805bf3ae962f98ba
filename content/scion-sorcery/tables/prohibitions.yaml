title: Prohibitions by Legend
columns:
  - { key: label, heading: Prohibition }
  - { key: legend, heading: Taken at Legend }
rows:
  - { id: first, label: First, legend: 1, gained: 1 }
  - { id: second, label: Second, legend: 5, gained: 1 }
  - { id: third, label: Third, legend: 9, gained: 1 }
