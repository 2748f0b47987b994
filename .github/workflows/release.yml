# Builds and self-tests every installer. For a tag such as v1.2.3, it also drafts the release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The build machine's C library sets the oldest Linux that the packages run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - name: Build
        run: |
          apt-get update
          awk '!/^#/ {print $1}' packaging/linux/libraries.txt |
            xargs apt-get install -y --no-install-recommends binutils ca-certificates libpython3.11 python3-venv
          python3 -m venv /tmp/tools
          /tmp/tools/bin/pip install uv
          PATH="/tmp/tools/bin:$PATH" /usr/bin/python3 packaging/build.py linux
      - name: Check the oldest C library that docs/install.md promises
        run: dpkg-deb --field dist/*.deb Depends | grep -E 'libc6 \(>= 2\.3[0-5]\)'
      - name: Install and self-test
        env:
          QT_QPA_PLATFORM: offscreen
        run: |
          apt-get install -y ./dist/*.deb
          tablehand --self-test
          tar -xzf dist/*.tar.gz -C /tmp
          /tmp/tablehand/tablehand --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install the tools
        run: |
          pip install uv
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Load the signing certificate, if there is one
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          if (-not $env:CERTIFICATE) { exit 0 }
          $file = "$env:RUNNER_TEMP\signing.pfx"
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $signer = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password |
            Where-Object HasPrivateKey
          Remove-Item $file
          "WINDOWS_SIGNING_THUMBPRINT=$($signer.Thumbprint)" >> $env:GITHUB_ENV
          (Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe")[-1].DirectoryName >> $env:GITHUB_PATH
      - name: Build
        run: python packaging/build.py windows
      - name: Install and self-test
        shell: pwsh
        run: |
          $installer = Start-Process (Get-Item dist\*.exe).FullName /S -Wait -PassThru
          if ($installer.ExitCode) { exit $installer.ExitCode }
          & "$env:LOCALAPPDATA\Programs\Tablehand\tablehand-cli.exe" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/

  macos:
    strategy:
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install uv
      - name: Load the signing certificate, if there is one
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db file=$RUNNER_TEMP/signing.p12 key=$(uuidgen)
          base64 --decode <<< "$CERTIFICATE" > "$file"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -t 3600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$file" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain"
          rm "$file"
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >> "$GITHUB_ENV"
      - name: Build
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
        run: python packaging/build.py macos
      - name: Mount and self-test
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          "$RUNNER_TEMP/image/Tablehand.app/Contents/MacOS/Tablehand" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/

  # The LGPL asks whoever hands out Qt to offer its source too.
  qt-source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Fetch the source of the pinned Qt, and list its notices
        run: |
          mkdir dist "$RUNNER_TEMP/qt"
          python3 packaging/qt_source.py urls |
            xargs curl --fail --location --retry 3 --remote-name-all --output-dir dist
          cd dist
          for archive in *.tar.xz; do
            tar -xf "$archive" -C "$RUNNER_TEMP/qt"
            sha256sum "$archive" > "$archive.sha256"
          done
          python3 ../packaging/qt_source.py notices "$RUNNER_TEMP"/qt/* > qt-third-party.txt
      - uses: actions/upload-artifact@v7
        with:
          name: qt-source
          path: dist/

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, qt-source]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Check the files against their checksums and the tag
        run: |
          sha256sum --check ./*.sha256
          ls "tablehand_${TAG#v}_amd64.deb"
      - name: Attach them to the tag's release
        run: |
          gh release view "$TAG" || gh release create "$TAG" --draft --title "Tablehand ${TAG#v}" --generate-notes
          gh release upload "$TAG" --clobber ./*
