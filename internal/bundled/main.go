// Command bundled writes an archive's LICENCES.txt and licences folder: what the program holds, and under what terms.
//
//	bundled PROGRAM NOTICES FOLDER
//
// NOTICES holds Debian's copyright file for each C library, named PACKAGE_VERSION.txt.
package main

import (
	"debug/buildinfo"
	_ "embed"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/google/licensecheck"
)

//go:embed preface.txt
var preface string

// libraryTerms are for the parts that are built. Debian's files also cover tools and tests that are not.
var libraryTerms = map[string]string{
	"dav1d": "BSD-2-Clause", "ffmpeg": "LGPL-3.0-or-later", "lerc": "Apache-2.0", "libjpeg-turbo": "IJG, BSD-3-Clause, Zlib",
	"libpng1.6": "libpng-2.0", "libwebp": "BSD-3-Clause", "libzstd": "BSD-3-Clause", "mbedtls": "Apache-2.0", "opencv": "Apache-2.0",
	"openh264": "BSD-2-Clause", "protobuf": "BSD-3-Clause", "tiff": "libtiff", "xz-utils": "0BSD", "zlib": "Zlib",
}

// fontTerms are where two modules keep the terms of the fonts in them.
var fontTerms = map[string]string{"eliasnaur.com/font": "roboto/ttfs/LICENSE", "github.com/hajimehoshi/bitmapfont/v3": "README.md"}

// part is something that is compiled into the program.
type part struct {
	name, version, terms string
	text                 []byte
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: bundled PROGRAM NOTICES FOLDER")
	}
	fromC, errC := libraries(os.Args[2])
	fromGo, errGo := modules(os.Args[1])
	if err := errors.Join(errC, errGo, write(os.Args[3], append(fromC, fromGo...))); err != nil {
		log.Fatal(err)
	}
}

func libraries(notices string) (parts []part, err error) {
	files, err := os.ReadDir(notices)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		name, version, _ := strings.Cut(strings.TrimSuffix(file.Name(), ".txt"), "_")
		if libraryTerms[name] == "" {
			return nil, fmt.Errorf("the terms of %s are not known: add them to libraryTerms", name)
		}
		text, err := os.ReadFile(filepath.Join(notices, file.Name()))
		if err != nil {
			return nil, err
		}
		parts = append(parts, part{name, version, libraryTerms[name], withCommonLicences(text)})
	}
	return parts, nil
}

// withCommonLicences adds the long texts that Debian's files only point to, where this machine has them.
func withCommonLicences(text []byte) []byte {
	paths := regexp.MustCompile(`/usr/share/common-licenses/[\w.-]*\w`).FindAllString(string(text), -1)
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		if common, err := os.ReadFile(path); err == nil {
			text = fmt.Appendf(text, "\n\n%s:\n\n%s", path, common)
		}
	}
	return text
}

func modules(program string) ([]part, error) {
	built, err := buildinfo.ReadFile(program)
	if err != nil {
		return nil, err
	}
	standard, err := module("go", built.GoVersion, "env", "GOROOT")
	parts := []part{standard}
	for _, used := range built.Deps {
		found, failure := module(used.Path, used.Version, "list", "-m", "-f", "{{.Dir}}", used.Path)
		parts, err = append(parts, found), errors.Join(err, failure)
	}
	return parts, err
}

// module reads the licence files in the folder that a go command prints.
func module(name, version string, goArguments ...string) (part, error) {
	out, err := exec.Command("go", goArguments...).Output()
	if err != nil {
		return part{}, fmt.Errorf("%s: %w", name, err)
	}
	folder, found := strings.TrimSpace(string(out)), part{name: name, version: version}
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	isNotice := regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)`).MatchString
	paths = slices.DeleteFunc(paths, func(path string) bool { return !isNotice(filepath.Base(path)) })
	if fonts, has := fontTerms[name]; has {
		paths = append(paths, filepath.Join(folder, fonts))
	}
	for _, path := range paths {
		text, _ := os.ReadFile(path) // What cannot be read is not recognised below.
		found.text = append(append(found.text, text...), '\n')
	}
	terms := map[string]bool{}
	for _, match := range licensecheck.Scan(found.text).Match {
		terms[match.ID] = true
	}
	if found.terms = strings.Join(slices.Sorted(maps.Keys(terms)), ", "); found.terms == "" {
		return found, fmt.Errorf("no licence was recognised in %s", folder)
	}
	return found, nil
}

func write(folder string, parts []part) error {
	var list strings.Builder
	columns := tabwriter.NewWriter(&list, 0, 0, 2, ' ', 0)
	err := os.MkdirAll(filepath.Join(folder, "licences"), 0o755)
	for _, p := range parts {
		_, _ = fmt.Fprintf(columns, "%s\t%s\t%s\n", p.name, p.version, p.terms)
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, "licences", strings.ReplaceAll(p.name, "/", "-")+".txt"), p.text, 0o644))
	}
	return errors.Join(err, columns.Flush(), os.WriteFile(filepath.Join(folder, "LICENCES.txt"), []byte(preface+list.String()), 0o644))
}
