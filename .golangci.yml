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
    - forbidigo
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
    forbidigo:
      forbid:
        - {pattern: '^casino\.Books$', msg: the bank is reached through the casino}
    misspell:
      ignore-rules: [flavour]
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way. Each layer lists all that it may import of this module, from the bottom up.
    depguard:
      rules:
        engine:
          files: ["**/engine/**", "!$test"]
          list-mode: lax
          deny: &upward [{pkg: github.com/saloon/saloon, desc: imports run downward}]
          allow:
            - github.com/saloon/saloon/engine
        ground:
          files: ["**/internal/bank/*.go", "**/internal/canvas/*.go", "**/internal/discord/*.go", "**/internal/standin/*.go", "**/internal/terminal/*.go", "**/internal/typed/*.go", "**/internal/work/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/engine/fold
            - github.com/saloon/saloon/internal/work$
        edge:
          files: ["**/bot/*.go", "**/internal/config/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/internal/discord$
            - github.com/saloon/saloon/internal/work$
        casino:
          files: ["**/internal/casino/*.go", "**/internal/league/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/engine/fair
            - github.com/saloon/saloon/engine/fold
            - github.com/saloon/saloon/internal/bank$
            - github.com/saloon/saloon/internal/casino$
            - github.com/saloon/saloon/internal/typed$
        chat:
          files: ["**/internal/chat/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/bot$
            - github.com/saloon/saloon/engine/fold
            - github.com/saloon/saloon/internal/canvas$
            - github.com/saloon/saloon/internal/casino$
            - github.com/saloon/saloon/internal/league$
            - github.com/saloon/saloon/internal/terminal$
            - github.com/saloon/saloon/internal/typed$
            - github.com/saloon/saloon/internal/work$
        match:
          files: ["**/internal/match/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/bot$
            - github.com/saloon/saloon/engine/fair
            - github.com/saloon/saloon/internal/bank$
            - github.com/saloon/saloon/internal/canvas$
            - github.com/saloon/saloon/internal/casino$
            - github.com/saloon/saloon/internal/chat$
            - github.com/saloon/saloon/internal/league$
            - github.com/saloon/saloon/internal/typed$
        hosts:
          files: ["**/internal/post/*.go", "**/internal/match/*/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/bot$
            - github.com/saloon/saloon/engine/fair
            - github.com/saloon/saloon/internal/bank$
            - github.com/saloon/saloon/internal/casino$
            - github.com/saloon/saloon/internal/chat$
            - github.com/saloon/saloon/internal/league$
            - github.com/saloon/saloon/internal/match
            - github.com/saloon/saloon/internal/post$
            - github.com/saloon/saloon/internal/typed$
            - github.com/saloon/saloon/internal/work$
        games:
          # No game imports another, but a subject's own folder gathers those under it.
          files: ["**/internal/games/**", "!**/internal/games/island/*.go", "!**/internal/games/poker/*.go", "!$test"]
          list-mode: lax
          deny: *upward
          allow:
            - github.com/saloon/saloon/bot$
            - github.com/saloon/saloon/engine
            - github.com/saloon/saloon/internal/canvas$
            - github.com/saloon/saloon/internal/casino$
            - github.com/saloon/saloon/internal/chat$
            - github.com/saloon/saloon/internal/league$
            - github.com/saloon/saloon/internal/match
            - github.com/saloon/saloon/internal/terminal$
            - github.com/saloon/saloon/internal/typed$
            - github.com/saloon/saloon/internal/games/island/lab/machine
            - github.com/saloon/saloon/internal/games/island/scenery
            - github.com/saloon/saloon/internal/games/poker/cards
        saloon:
          files: ["**/internal/saloon/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/games, desc: it is handed the games}
        above-the-casino:
          files: ["**/internal/games/**", "**/internal/saloon/*.go", "**/commands/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/bank, desc: the bank is reached through the casino}
            - {pkg: github.com/saloon/saloon/internal/cli, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/discord, desc: Discord is reached through bot}
        sql:
          files: [$all, "!**/internal/bank/**", "!**/chattest/*.go", "!$test"]
          deny: [{pkg: database/sql, desc: all SQL is in the bank}]
        discordgo:
          files: [$all, "!**/bot/*.go", "!**/internal/discord/*.go", "!**/internal/e2e/**", "!$test"]
          deny: [{pkg: github.com/bwmarrin/discordgo, desc: Discord is reached through bot}]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: '^internal/(league|match|post|migrate)/|_test\.go$', linters: [forbidigo]}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
