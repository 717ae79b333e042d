package bank

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql/driver"
	"encoding/hex"
	"errors"
	"sync"

	"modernc.org/sqlite"
)

// registerFunctions gives SQLite the two functions that Saloon's SQL needs of it. Both return hexadecimal.
var registerFunctions = sync.OnceFunc(func() {
	sqlite.MustRegisterScalarFunction("new_secret", 0, newSecret)
	sqlite.MustRegisterDeterministicScalarFunction("hmac_sha256", 2, hmacSHA256)
})

func newSecret(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
	var secret [32]byte
	rand.Read(secret[:])
	return hex.EncodeToString(secret[:]), nil
}

// hmacSHA256 takes a key in hexadecimal and a message.
func hmacSHA256(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
	hexKey, _ := args[0].(string)
	message, _ := args[1].(string)
	key, err := hex.DecodeString(hexKey)
	if err != nil || len(key) == 0 {
		return nil, errors.New("the key of the books' hashes is damaged")
	}
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(message))
	return hex.EncodeToString(mac.Sum(nil)), nil
}
