//go:build !race

package poker

const raceDetector = false
