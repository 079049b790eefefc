name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # Fail rather than fall back to a browser. Playwright needs the npm package's binary, whose fuses are untouched.
      CARDWRIGHT_TEST_HOST: electron
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: node node_modules/electron/install.js
      - name: End-to-end tests in Electron
        if: runner.os != 'Linux'
        run: node build/test.js e2e
      - name: End-to-end tests in Electron, on a virtual display
        if: runner.os == 'Linux'
        run: |
          # Ubuntu otherwise denies Chromium's sandbox its namespaces.
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' node build/test.js e2e
      - name: Unit tests
        if: ${{ !cancelled() }}
        run: node build/test.js unit
      - name: The whole kill test
        if: ${{ !cancelled() }}
        run: npm run test:faults
      - name: Install tests
        if: ${{ !cancelled() }}
        run: npm run test:install
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  installers:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # The macOS app takes Electron's licence files from here.
      - run: node node_modules/electron/install.js
      - name: Build, and sign a tag if there is a certificate
        env:
          CERTIFICATE: ${{ github.ref_type == 'tag' && secrets[format('{0}_CERTIFICATE', runner.os)] || '' }}
          CERTIFICATE_PASSWORD: ${{ github.ref_type == 'tag' && secrets[format('{0}_CERTIFICATE_PASSWORD', runner.os)] || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.ref_type == 'tag' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}
        run: |
          # An empty CSC_LINK would be taken for a path.
          if [ -n "$CERTIFICATE" ]; then export CSC_LINK="$CERTIFICATE" CSC_KEY_PASSWORD="$CERTIFICATE_PASSWORD"; fi
          node build/package.js "-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
