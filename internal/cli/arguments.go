package cli

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/saloon/saloon/internal/typed"
)

// withSynonyms reads "saloon help poker" and "saloon --version" as they are meant.
func withSynonyms(args []string) []string {
	switch {
	case len(args) > 0 && args[0] == "help":
		return slices.Concat(args[1:], []string{"--help"})
	case len(args) > 0 && args[0] == "--version":
		return slices.Concat([]string{"version"}, args[1:])
	}
	return args
}

// commandReached returns as much of a command as was understood before a fault, such as "saloon sevens".
func commandReached(fault error) string {
	words := []string{"saloon"}
	if parse, ok := errors.AsType[*kong.ParseError](fault); ok && parse.Context != nil {
		for _, step := range parse.Context.Path {
			if step.Command != nil && !step.Command.Hidden {
				words = append(words, step.Command.Name)
			}
		}
	}
	return strings.Join(words, " ")
}

// readWholeNumber fills any integer from 1000000, 1,000,000, 1e6 or 1m. Kong's own reader takes 010 for eight.
func readWholeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	digits, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	number, err := typed.ParseNumber(digits)
	if misread, ok := errors.AsType[*typed.Error](err); ok && misread.Why == typed.Ambiguous {
		return fmt.Errorf("%q %w", text, err)
	}
	if err != nil || !number.IsInt() {
		return fmt.Errorf("%q is not a whole number", text)
	}
	n := number.Num()
	if negative {
		n.Neg(n)
	}
	switch {
	case target.CanInt() && n.IsInt64() && !target.OverflowInt(n.Int64()):
		target.SetInt(n.Int64())
	case target.CanUint() && n.IsUint64() && !target.OverflowUint(n.Uint64()):
		target.SetUint(n.Uint64())
	default:
		return fmt.Errorf("%s is out of range", text)
	}
	return nil
}
