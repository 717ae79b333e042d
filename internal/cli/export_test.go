package cli

type Verdict = verdict

const PlaygroundDatabase = playgroundDatabase
