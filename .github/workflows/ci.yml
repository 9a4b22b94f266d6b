name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 6 * * 1"

permissions:
  contents: read

jobs:
  test:
    if: github.event_name != 'schedule'
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 22, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm test
      - run: npm run lint && npm run typecheck
      - run: npm run test:install
      - if: matrix.node == 22
        env:
          CHROMIUM: /usr/bin/google-chrome
        run: |
          sudo apt-get update && sudo apt-get install -y redis-server python3-pandas
          npm run test:redis
          npm run test:browser
          npm run conformance

  # Shows when a source changes its format.
  doctor:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npm start -- doctor
        env:
          FRED_API_KEY: ${{ secrets.FRED_API_KEY }}
