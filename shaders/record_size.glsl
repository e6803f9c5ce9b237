// Plain lights have shorter records, which are quicker to hand on.
const int recordSize = FORM == 0 && PATTERNS == 0 ? plainRecordSize : fullRecordSize;
