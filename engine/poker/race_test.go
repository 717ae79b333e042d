//go:build race

package poker

const raceDetector = true
