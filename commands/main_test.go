package commands_test

import (
	"testing"

	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestMain(m *testing.M) { standintest.Main(m) }
