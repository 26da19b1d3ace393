appId: app.plainsift.desktop
productName: Plainsift
copyright: The Plainsift authors
icon: data/icon.png
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

# Child processes, worker threads, native libraries and the watched sample folder all need real files.
asar: false
# Every native module that is shipped is prebuilt for Node-API, which Electron shares with Node.
npmRebuild: false

extraMetadata:
  desktopName: plainsift.desktop
  # `npm start` needs Electron as a dependency, which electron-builder refuses to see. It still packs all the others.
  dependencies: null

files:
  - out/{main,preload,renderer}/**
  - data/icon.png
  - resumes/**
  - LICENSE
  # Electron's downloader, and the SQLite driver for Node 20.
  - "!**/node_modules/{electron,@electron,@electron-internal,better-sqlite3-node20}"
  # Sources, builds for browsers, and the OCR data that is not used.
  - "!**/node_modules/better-sqlite3/{deps,src}"
  - "!**/node_modules/pdf-parse/dist/{worker,pdf-parse/web}"
  - "!**/node_modules/@tesseract.js-data/eng/4.0.0"
  - "!**/*.map"
  # Native code for other systems.
  - "!**/node_modules/onnxruntime-node/bin/napi-v3/!(${platform})"
  - "!**/node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)"

linux:
  # An AppImage has another path at each start, which would lose the sample's folder.
  target: [deb, tar.gz]
  maintainer: The Plainsift authors
  category: Office
  syncDesktopName: true

mac:
  target: dmg
  category: public.app-category.business
  # Apple silicon runs nothing unsigned. Remove this line to sign with a certificate.
  identity: "-"

win:
  target: nsis
