//go:build !race

package western_test

const racing = false
