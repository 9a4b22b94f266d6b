name: It picked the wrong series
description: The words got an answer, but not the series that they mean.
labels: [wrong series]
body:
  - type: input
    attributes:
      label: The exact words
      description: With the tool and any other arguments.
    validations:
      required: true
  - type: textarea
    attributes:
      label: How they were read
      description: The output of `plainseries find "your words"` and `plainseries --version`.
      render: text
    validations:
      required: true
  - type: input
    attributes:
      label: What should have happened
      description: The right series' id or link, or "a refusal".
    validations:
      required: true
