package dev.counterfoil.desktop.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import org.junit.jupiter.api.Test;

class EntryTextsTest {
    @Test
    void everyKindOfEntryHasAName() {
        assertThat(EntryKind.values())
                .allMatch(kind -> Message.of("entry.word.kind." + kind.word()).hasText());
    }
}
