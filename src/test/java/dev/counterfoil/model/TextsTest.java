package dev.counterfoil.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    @ParameterizedTest
    @CsvSource({
        "Süd,SÜD",
        "Süd,Su\u0308d",
        "Straße,STRASSE",
        "straße,STRAẞE",
        "ＲＥ－１,re-1",
        "οδός,ΟΔΌΣ",
        "'\u00a0inv ',inv"
    })
    void caseFormAndOuterSpacesDoNotCount(String one, String other) {
        assertThat(Texts.fold(one)).isEqualTo(Texts.fold(other));
    }

    @Test
    void accentsCount() {
        assertThat(Texts.fold("Süd")).isNotEqualTo(Texts.fold("Sud"));
    }

    @Test
    void aReferenceFromASpreadsheetCellBecomesOneLine() {
        assertThat(Texts.reference(" Flat 2\r\nrent\t")).isEqualTo("Flat 2 rent");
        assertThat(Texts.reference(" \u00a0")).isNull();
    }

    @Test
    void unprintableCharactersAreRefusedByName() {
        assertThatThrownBy(() -> Texts.reference("a\u001b[2J")).hasMessageContaining("U+001B");
        assertThatThrownBy(() -> Texts.key("a\ud800")).hasMessageContaining("U+D800");
    }

    @Test
    void limitsCountCharactersAndNotTheirEncoding() {
        assertThat(Texts.reference("😀".repeat(200))).hasSize(400);
        assertThatThrownBy(() -> Texts.reference("a".repeat(201))).hasMessageContaining("200");
    }

    @Test
    void aTextIsCutBetweenCharacters() {
        assertThat(Texts.cut("a𠮷𠮷b", 2)).isEqualTo("a𠮷");
        assertThat(Texts.cut("𠮷𠮷", 2)).isEqualTo("𠮷𠮷");
    }
}
