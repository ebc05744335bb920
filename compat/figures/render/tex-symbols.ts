/** TeX's names for characters, each followed by its character. */
const SYMBOLS: string =
  "alphaα betaβ gammaγ deltaδ epsilonϵ varepsilonε zetaζ etaη thetaθ varthetaϑ iotaι kappaκ lambdaλ muμ nuν xiξ " +
  "piπ varpiϖ rhoρ sigmaσ varsigmaς tauτ upsilonυ phiϕ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ " +
  "XiΞ PiΠ SigmaΣ UpsilonΥ PhiΦ PsiΨ OmegaΩ leq≤ le≤ geq≥ ge≥ neq≠ ne≠ approx≈ sim∼ cong≅ equiv≡ propto∝ pm± " +
  "mp∓ times× div÷ cdot· ast∗ bullet• circ° degree° prime′ infty∞ partial∂ nabla∇ int∫ sum∑ prod∏ surd√ sqrt√ " +
  "in∈ ni∋ subset⊂ supset⊃ subseteq⊆ supseteq⊇ cap∩ cup∪ forall∀ exists∃ wedge∧ vee∨ neg¬ perp⊥ angle∠ mid| " +
  "leftarrow← rightarrow→ to→ uparrow↑ downarrow↓ leftrightarrow↔ Leftarrow⇐ Rightarrow⇒ Leftrightarrow⇔ " +
  "langle⟨ rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ ldots… dots… cdots⋯ otimes⊗ oplus⊕ oslash⊘ Reℜ Imℑ alephℵ " +
  "wp℘ ellℓ copyright© clubsuit♣ diamondsuit♦ heartsuit♥ spadesuit♠ newline\n";

let byName: Map<string, string> | undefined;

export function texSymbols(): ReadonlyMap<string, string> {
  byName ??= new Map(SYMBOLS.split(" ").map((entry) => [entry.slice(0, -1), entry.slice(-1)]));
  return byName;
}
