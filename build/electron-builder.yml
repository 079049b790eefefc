# `npm run package`. docs/install.md explains signing and the fuses.
appId: app.cardwright.editor
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build
  output: release
icon: build/icon.png
publish: null
extraMetadata:
  author: { name: Cardwright }

# Every dependency is bundled, so there is nothing to rebuild and no node_modules to ship.
npmRebuild: false
asar: true
files:
  - dist/app
  - dist/renderer
  - '!dist/*/.*'
  # As a set of its own, because the main set always drops .gitattributes, and the sample's lock has one.
  - { from: data, to: data }
extraResources:
  - { from: dist/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app has no cookies, and this would only make it ask for the keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: [nsis, portable]
nsis:
  artifactName: ${productName}-${version}-setup-${arch}.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, ko_KR]
portable:
  artifactName: ${productName}-${version}-portable-${arch}.${ext}
  # A folder of its own for each launch, which empties its folder as it starts and ends. electron-builder's manual
  # says `false`, but its code takes that for one folder shared by all.
  unpackDirName: true

mac:
  target:
    - { target: dmg, arch: [arm64, x64] }
  category: public.app-category.developer-tools
  extendInfo:
    # Lets a workspace's folder be dropped on the Dock icon.
    CFBundleDocumentTypes:
      - { CFBundleTypeName: Folder, CFBundleTypeRole: Editor, LSHandlerRank: None, LSItemContentTypes: [public.folder] }
  # On the other systems these already lie beside the program.
  extraResources:
    - { from: node_modules/electron/dist/LICENSE, to: LICENSE.electron.txt }
    - { from: node_modules/electron/dist/LICENSES.chromium.html, to: LICENSES.chromium.html }

linux:
  target: [AppImage, deb]
  # `cardwright` is the command line.
  executableName: cardwright-desktop
  syncDesktopName: true
  category: Development
  maintainer: Cardwright
appImage:
  # The default is --no-sandbox.
  executableArgs: []
deb:
  recommends: [git]
