package cli

import (
	"runtime"
	"runtime/debug"

	"github.com/saloon/saloon/internal/terminal"
)

// release is set by the linker in release archives.
var release string

type versionCmd struct{}

func (versionCmd) Run(t *terminal.Terminal) error {
	result := struct {
		Version string `json:"version"`
		Go      string `json:"go"`
	}{version(), runtime.Version()}
	return terminal.Report(t, result, "saloon "+result.Version+", built with "+result.Go)
}

func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
