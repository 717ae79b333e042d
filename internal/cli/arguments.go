package cli

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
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

var wholeNumber = regexp.MustCompile(`^(-?(?:\d+|[1-9]\d{0,2}(?:[,_]\d{3})+))(?:e(\d\d?))?$`)

// readWholeNumber fills any integer from 1000000, 1,000,000 or 1e6. Kong's own reader takes 010 for eight.
func readWholeNumber(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("number", &text); err != nil {
		return err
	}
	parts := wholeNumber.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return fmt.Errorf("%q is not a whole number", text)
	}
	zeros, _ := strconv.Atoi(parts[2])
	digits := strings.NewReplacer(",", "", "_", "").Replace(parts[1]) + strings.Repeat("0", zeros)
	if n, err := strconv.ParseInt(digits, 10, target.Type().Bits()); err == nil && target.CanInt() {
		target.SetInt(n)
	} else if n, err := strconv.ParseUint(digits, 10, target.Type().Bits()); err == nil && target.CanUint() {
		target.SetUint(n)
	} else {
		return fmt.Errorf("%s is out of range", text)
	}
	return nil
}
