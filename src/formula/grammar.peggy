// The build generates grammar.js from this. No rule reads a part twice, so parsing takes time in proportion to the text.

{
  let depth = 0;
  const operator = (name, operands, at) => ({ type: 'operator', name, operands, at });
  const chain = (head, tail) => tail.reduce((left, [[name, at], right]) => operator(name, [left, right], at), head);
  const pad = (digits) => digits.padStart(2, '0');
  const SUFFIXES = { bps: 'bp', million: 'mn', billion: 'bn', trillion: 'tn', thousand: 'k' };
  const SPELLINGS = { '≤': '<=', '≥': '>=', '≠': '!=', '−': '-', '×': '*', '÷': '/' };
  const sign = (typed, at) => [SPELLINGS[typed] ?? typed, at];
}

Program = Break? @Statement|.., Break| Break? _

Statement
  = name:(@Word _ "=" !"=" __)? formula:Formula { return name ? { name, formula } : { formula }; }

Formula = Deeper @Or Shallower
Deeper = &{ return ++depth <= options.levels || error(`it nests more than ${options.levels} levels deep`); }
Shallower = &{ return depth--, true; }

Or = head:And tail:(Gap @OrSign __ @And)* { return chain(head, tail); }
And = head:Not tail:(Gap @AndSign __ @Not)* { return chain(head, tail); }

Not
  = signs:(@NotSign __)* operand:Comparison
    { return signs.reduceRight((inner, at) => operator('not', [inner], at), operand); }

Comparison = head:Sum tail:(Gap @ComparisonSign __ @Sum)|..1| { return chain(head, tail); }
Sum = head:Product tail:(Gap @SumSign __ @Product)* { return chain(head, tail); }
Product = head:Signed tail:(Gap @ProductSign __ @Signed)* { return chain(head, tail); }

Signed
  = signs:(@SumSign _)* operand:Power
    { return signs.reduceRight((inner, [name, at]) => (name === '-' ? operator('neg', [inner], at) : inner), operand); }

Power = head:Cut tail:(Gap @PowerSign __ @Signed)|..1| { return chain(head, tail); }

Cut = of:Atom cuts:(_ @Ends)* { return cuts.reduce((inner, ends) => ({ type: 'cut', of: inner, ...ends }), of); }

Ends
  = "[" __ from:End? __ range:(":" __ @End? __)|..1| "]"
    { return { ...(from && { from }), ...(range[0] && { to: range[0] }), range: range.length > 0, at: offset() }; }

End = &[^:\]] @Formula

Atom = Period / Number / Text / Named / List / "(" __ @Formula __ ")"

Named
  = name:Word args:(_ "(" __ @Argument|.., __ "," __| __ ")")? {
      if (!args) return { type: 'name', name, at: offset() };
      const operands = args.filter(([key]) => !key).map(([, value]) => value);
      return { type: 'call', name, operands, named: args.filter(([key]) => key), at: offset() };
    }

Argument = &[^)] @(@Word __ "=" !"=" __)? @Formula

List = "[" __ items:(Text / Id)|.., __ "," __| __ "]" { return { type: 'list', items, at: offset() }; }
Id = name:Word { return { type: 'name', name, at: offset() }; }

Period "a period"
  = year:Year "-"? "Q"i quarter:$[0-9] { return { type: 'period', date: `${year}-Q${quarter}`, at: offset() }; }
  / year:Year parts:("-" @$[0-9]|1..2|)|1..2| ![0-9a-z.%]i
    { return { type: 'period', date: [year, ...parts.map(pad)].join('-'), at: offset() }; }

Year = $(("1" [6-9] / "2" [01]) [0-9] [0-9])

Number "a number"
  = digits:$([0-9] [0-9_]* ("." [0-9]*)? / "." [0-9]+) exponent:$("e"i [+-]? [0-9]+)? suffix:(" "? @Suffix)? {
      const value = Number(digits.replaceAll('_', '') + exponent);
      if (!Number.isFinite(value)) error('the number is too large');
      return { type: 'number', value, ...(suffix && { suffix }), ...(exponent && value > 0 && { exponent: true }), at: offset() };
    }

Suffix
  = "%"
  / typed:$("bps"i / "bp"i / "mn"i / "bn"i / "tn"i / "k"i / "thousand"i / "million"i / "billion"i / "trillion"i) !Letter
    { return SUFFIXES[typed.toLowerCase()] ?? typed.toLowerCase(); }

Text "words in quotes"
  = words:(["“”] @$[^"“”\n]* ["“”] / ['‘’] @$[^'‘’\n]* ['‘’]) { return { type: 'text', text: words, at: offset() }; }

Word "a name" = !Keyword @$([a-z_]i Letter* ("." Letter+)*)
Keyword = ("and"i / "or"i / "not"i) !Letter
Letter = [a-z0-9_]i

OrSign "an operator" = ("or"i !Letter / "||" / "|") { return ['or', offset()]; }
AndSign "an operator" = ("and"i !Letter / "&&" / "&") { return ['and', offset()]; }
NotSign "a name" = "not"i !Letter { return offset(); }
ComparisonSign "an operator" = typed:$([<>] "="? / [=!] "=" / [≤≥≠]) { return sign(typed, offset()); }
SumSign "an operator" = typed:[-+−] { return sign(typed, offset()); }
ProductSign "an operator" = !"**" typed:[*/×÷] { return sign(typed, offset()); }
PowerSign "an operator" = ("^" / "**") { return ['^', offset()]; }

// A line may break before an operator only within brackets, where it cannot start a statement.
Gap = &{ return depth > 1; } __ / _

Break "a new statement" = (_ [;\r\n])+ _
_ "" = ([ \t\u00a0\u3000] / "#" [^\n]*)*
__ "" = _ ([\r\n] _)*
