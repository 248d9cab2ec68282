package yamlfile

import (
	"fmt"
	"strings"
	"testing"
)

func TestASyntaxErrorNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\nb: 2\n  c: 3":                              "line 3:",
		"a: 1\nb: [1, 2\nc: 3":                            "line 2:",
		"a: 1\nb: \"open\nc: 3":                           "line 2:",
		"a: 1\n---\na: 2":                                 "line 2: a second document",
		"a:\n    b: 1\n\tc: 2":                            "line 3: this line is indented with a tab",
		"{\n\"a\": 1,\n\"b\": 2\n\"c\": 3\n}":             "line 4:",
		strings.Repeat("[", 99) + strings.Repeat("]", 99): "nested more than 32 deep",
		strings.Repeat("- ", 99):                          "nested more than 32 deep",
		strings.Repeat("[", 50000):                        "line 1:",
	} {
		if _, err := Parse([]byte(text), 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestJSONKeepsItsLines(t *testing.T) {
	file, err := Parse([]byte("{\n\t\"a\": [\n\t\t1,\n\t\t{\"b\": null}\n\t]\n}"), 1024)
	if err != nil {
		t.Fatal(err)
	}
	items := file.Get("a").Items(2)
	if got := fmt.Sprint(file.Get("a").Line(), items[0].Line(), items[1].Line(), items[1].Get("b").Given()); got != "2 3 4 false" {
		t.Errorf("got %s", got)
	}
}

func TestAliasesAreSharedAndNotExpanded(t *testing.T) {
	text := "a0: &a0 [x, x]\n"
	for i := 1; i < 60; i++ {
		text += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	file, err := Parse([]byte(text), 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	if got := file.Get("a1").Items(2)[1].Items(2)[0].Text(); got != "x" {
		t.Errorf("got %q", got)
	}
}

func TestSuggestions(t *testing.T) {
	for typed, want := range map[string]string{
		"lnik": `did you mean "link"?`, "neighbors": `did you mean "neighbours"?`, "BASE": `did you mean "base_mm"?`,
		"q": "use one of x, link, neighbours, base_mm", "weather": "use one of x, link, neighbours, base_mm",
	} {
		if got := Suggest(typed, []string{"x", "link", "neighbours", "base_mm"}); got != want {
			t.Errorf("%s: got %s", typed, got)
		}
	}
}
