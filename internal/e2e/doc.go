// Package e2e holds the tests and benchmarks that run the built binary against
// the stand-in: whole sessions, crashes, shards, stored data and load.
package e2e
