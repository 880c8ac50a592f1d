import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { shown, times } from "../../test/support.ts";

it.each([
  "Не удалось найти подходящего пользователя",
  "उपयुक्त उपयोगकर्ता नहीं मिला, कृपया फिर से प्रयास करें",
  "لم يتم العثور على مستخدم مناسب",
  "Δεν βρέθηκε κατάλληλος χρήστης",
  "ไม่พบผู้ใช้ที่เหมาะสม",
  "找不到合适的用户，请稍后再试",
  "適切なユーザーが見つかりませんでした",
  "적절한 사용자를 찾을 수 없습니다",
  "Không tìm thấy người dùng phù hợp",
])("lets no number of repeats of %j grow, and folds many", (line) => {
  const repeated = (count) => `start\n${times(count, line)}end\n`;
  for (let count = 3; count <= 12; count++)
    expect(countTokens(shown(repeated(count)))).toBeLessThanOrEqual(countTokens(repeated(count)));
  expect(shown(repeated(30))).toContain("line above ×30");
});
