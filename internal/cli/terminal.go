package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"

	"golang.org/x/term"
)

// terminal is where a subcommand reads and prints.
type terminal struct {
	in       io.Reader
	out, err io.Writer
	json     bool
	// watched is set if err is a screen, and not a file or a pipe.
	watched bool
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// report prints one result: as a line of JSON under --json, and as text otherwise.
func report[T any](t *terminal, result T, text string) error {
	if t.json {
		enc := json.NewEncoder(t.out)
		enc.SetEscapeHTML(false)
		return enc.Encode(result)
	}
	_, err := fmt.Fprintln(t.out, strings.TrimRight(text, "\n"))
	return err
}

// seedFlag gives a subcommand --seed.
type seedFlag struct {
	Seed *uint64 `placeholder:"N" help:"Repeat a result; the same on every CPU."`
}

// seed returns the seed asked for, or a fresh one that is short enough to retype.
func (f seedFlag) seed() uint64 {
	if f.Seed != nil {
		return *f.Seed
	}
	return rand.Uint64N(1e9)
}

// imageFlag gives a subcommand --image.
type imageFlag struct {
	Image string `placeholder:"FILE" type:"path" help:"Save the picture that Discord would get."`
}

// saveImage draws and writes the picture if one was asked for.
func (f imageFlag) saveImage(draw func() ([]byte, error)) error {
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
