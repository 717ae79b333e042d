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
    # Imports run one way: cli → commands → (games, saloon) → (match, chat, canvas) → (league, bot) → casino → (bank, typed, engine).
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
          allow: [github.com/saloon/saloon/internal/discord$]
          list-mode: lax
        discord:
          files: ["**/internal/discord/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon, desc: the protocols know no handler}
        typed:
          files: ["**/internal/typed/*.go", "!$test"]
          allow: [$gostd, github.com/dustin/go-humanize, github.com/saloon/saloon/engine/fold]
        below-league:
          files: ["**/internal/casino/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/league, desc: imports run downward}
        casino:
          files: ["**/internal/casino/*.go", "**/internal/league/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/bot, desc: the casino returns facts and no replies}
            - {pkg: github.com/saloon/saloon/internal/match, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/chat, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/canvas, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/terminal, desc: imports run downward}
        below-games:
          files: ["**/internal/saloon/*.go", "**/internal/casino/*.go", "**/internal/league/*.go", "**/internal/match/*.go", "**/internal/chat/*.go", "**/internal/canvas/*.go", "**/internal/terminal/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/games, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/commands, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/cli, desc: imports run downward}
        shared:
          files: ["**/internal/match/*.go", "**/internal/chat/*.go", "**/internal/canvas/*.go", "**/internal/terminal/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/engine/sevens, desc: this layer knows no game}
            - {pkg: github.com/saloon/saloon/engine/poker, desc: this layer knows no game}
            - {pkg: github.com/saloon/saloon/engine/western, desc: this layer knows no game}
            - {pkg: github.com/saloon/saloon/engine/island, desc: this layer knows no game}
            - {pkg: database/sql, desc: all SQL is in the bank}
            - {pkg: github.com/bwmarrin/discordgo, desc: Discord is reached through bot}
        drawing-and-wording:
          files: ["**/internal/chat/*.go", "**/internal/canvas/*.go", "**/internal/terminal/*.go", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/bank, desc: the bank is reached through the casino}
        games:
          # A subject's own folder gathers the games in the folders under it.
          files: ["**/internal/games/**", "!**/internal/games/island/*.go", "!**/internal/games/poker/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/saloon/saloon/internal/games/island/scenery
            - github.com/saloon/saloon/internal/games/poker/cards
          deny:
            - {pkg: github.com/saloon/saloon/internal/games, desc: no game imports another; night is handed its games}
            - {pkg: github.com/saloon/saloon/commands, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/cli, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/bank, desc: the bank is reached through the casino}
            - {pkg: database/sql, desc: all SQL is in the bank}
            - {pkg: github.com/bwmarrin/discordgo, desc: Discord is reached through bot}
        commands:
          files: ["**/commands/**", "**/internal/saloon/**", "!$test"]
          deny:
            - {pkg: github.com/saloon/saloon/internal/cli, desc: imports run downward}
            - {pkg: github.com/saloon/saloon/internal/bank, desc: the bank is reached through the casino}
            - {pkg: database/sql, desc: all SQL is in the bank}
            - {pkg: github.com/bwmarrin/discordgo, desc: Discord is reached through bot}
  exclusions:
    presets: [std-error-handling]
    rules:
      - {path: '^internal/(league|match|post|migrate)/|_test\.go$', linters: [forbidigo]}
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
