package latest

import "testing"

func TestASlowReaderSkipsToTheNewest(t *testing.T) {
	var value Value[int]
	_, replaced := value.Get()
	for i := 1; i <= 1000; i++ {
		value.Set(i)
	}
	<-replaced
	got, replaced := value.Get()
	if got != 1000 {
		t.Errorf("got %d, want 1000", got)
	}
	select {
	case <-replaced:
		t.Error("woken with nothing new")
	default:
	}
}
