package banktest

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"github.com/saloon/saloon/internal/bank"
)

// sqliteTemplate returns the bytes of a file that holds empty books.
var sqliteTemplate = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "saloon-template-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "saloon.db")
	if err := migrate(path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
})

// postgresTemplate returns the name of a database that holds empty books. Each
// package has its own, which stays on the server until its next run replaces it.
var postgresTemplate = sync.OnceValues(func() (string, error) {
	folder, err := os.Getwd()
	if err != nil {
		return "", err
	}
	name := fmt.Sprintf("saloon_template_%.8x", sha256.Sum256([]byte(folder)))
	address, err := addressOf(name)
	if err != nil {
		return "", err
	}
	if err := errors.Join(onServer("DROP DATABASE IF EXISTS "+name), onServer("CREATE DATABASE "+name)); err != nil {
		return "", err
	}
	return name, migrate(address)
})

func migrate(address string) error {
	b, err := bank.Open(context.Background(), address)
	if err != nil {
		return err
	}
	return b.Close()
}

// addressOf returns the URL of a database on the test server.
func addressOf(database string) (string, error) {
	address, err := url.Parse(os.Getenv(serverVariable))
	if err != nil {
		return "", errors.New(serverVariable + " is not a URL")
	}
	address.Path = "/" + database
	return address.String(), nil
}

func onServer(statement string) error {
	db, err := sql.Open("pgx", os.Getenv(serverVariable))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(context.Background(), statement)
	return errors.Join(err, db.Close())
}
