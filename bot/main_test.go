package bot

import (
	"testing"

	"github.com/saloon/saloon/internal/standin/standintest"
)

func TestMain(m *testing.M) { standintest.Main(m) }
