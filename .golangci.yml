version: "2"
run:
  allow-parallel-runners: true
  timeout: 20m
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    misspell:
      ignore-rules: [flavour]
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: cli → commands → (bot, casino, picture) → (bank, engine).
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal, desc: engines are pure rules}
            - {pkg: github.com/saloon/saloon/bot, desc: engines are pure rules}
            - {pkg: github.com/saloon/saloon/commands, desc: engines are pure rules}
        bank:
          files: ["**/internal/bank/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon, desc: the bank knows no game and no chat}
        bot:
          files: ["**/bot/**", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon, desc: the Discord edge knows no game}
        middle:
          files: ["**/internal/casino/**", "**/internal/picture/**", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/bot, desc: only commands speak to the Discord edge}
            - {pkg: github.com/saloon/saloon/commands, desc: imports run downward}
        commands:
          files: ["**/commands/**", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/bank, desc: commands reach the bank through the casino}
            - {pkg: database/sql, desc: commands hold no SQL}
            - {pkg: github.com/bwmarrin/discordgo, desc: commands reach Discord through bot}
  exclusions:
    presets: [std-error-handling]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
