// Package terminal is what every subcommand of the binary shares: its streams,
// --json, the common flags and a progress bar.
package terminal

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"golang.org/x/term"
)

// A Command is a subcommand that a game's folder adds to the binary.
type Command struct {
	Name, Help string
	// New returns a pointer to a struct with kong's tags. It, or each of its
	// subcommands, has a method Run, which may take a context.Context and a *Terminal.
	New func() any
	// Vars fills the ${name}s in those tags.
	Vars map[string]string
}

// Terminal is where a subcommand reads and prints.
type Terminal struct {
	In       io.Reader
	Out, Err io.Writer
	JSON     bool
	// Watched is set if Err is a screen, and not a file or a pipe.
	Watched bool
}

// IsScreen reports whether a stream is a terminal, and not a file or a pipe.
func IsScreen(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Report prints one result: as a line of JSON under --json, and as text otherwise.
func Report[T any](t *Terminal, result T, text string) error {
	if t.JSON {
		enc := json.NewEncoder(t.Out)
		enc.SetEscapeHTML(false)
		return enc.Encode(result)
	}
	_, err := fmt.Fprintln(t.Out, strings.TrimRight(text, "\n"))
	return err
}

// SeedFlag gives a subcommand --seed.
type SeedFlag struct {
	Seed *uint64 `placeholder:"N" help:"Repeat a result; the same on every CPU."`
}

// SeedOrFresh returns the seed asked for, or a fresh one that is short enough to retype.
func (f SeedFlag) SeedOrFresh() uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return rand.Uint64N(1e9)
}

// ImageFlag gives a subcommand --image.
type ImageFlag struct {
	Image string `placeholder:"FILE" type:"path" help:"Save the picture that Discord would get."`
}

// SaveImage draws and writes the picture if one was asked for.
func (f ImageFlag) SaveImage(draw func() ([]byte, error)) error {
	if f.Image == "" {
		return nil
	}
	data, err := draw()
	if err != nil {
		return fmt.Errorf("drawing the picture: %w", err)
	}
	if err := os.WriteFile(f.Image, data, 0o644); err != nil {
		return fmt.Errorf("saving the picture: %w", err)
	}
	return nil
}
