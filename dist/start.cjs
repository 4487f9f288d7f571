"use strict";var __defProp=Object.defineProperty;var __getOwnPropDesc=Object.getOwnPropertyDescriptor;var __getOwnPropNames=Object.getOwnPropertyNames;var __hasOwnProp=Object.prototype.hasOwnProperty;var __export=(target,all)=>{for(var name in all)__defProp(target,name,{get:all[name],enumerable:!0})},__copyProps=(to,from,except,desc)=>{
if(from&&typeof from=="object"||typeof from=="function")for(let key of __getOwnPropNames(from))!__hasOwnProp.call(to,key)&&
key!==except&&__defProp(to,key,{get:()=>from[key],enumerable:!(desc=__getOwnPropDesc(from,key))||desc.enumerable});return to};var __toCommonJS=mod=>__copyProps(__defProp({},"__esModule",{value:!0}),mod);var start_exports={};__export(start_exports,{runBundle:()=>runBundle});module.exports=__toCommonJS(start_exports);var import_node_fs=require("node:fs"),
import_node_vm=require("node:vm");var import_node_path=require("node:path");function jsonStringifyReplacer(_,value){return typeof value=="bigint"?value.toString():value}function stringifyIssues(issues){
try{return JSON.stringify(issues,null,2)}catch{let path=[];return JSON.stringify(issues,function(key,value){return path.
length=path.indexOf(this)+1,path.includes(value)?"[Circular]":(path.push(value),jsonStringifyReplacer(key,value))},2)}}function cleanRegex(source){let start=source.startsWith("^")?1:0,end=source.endsWith("$")?source.length-1:source.length;
return source.slice(start,end)}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(..._args)=>{};function isObject(data){return typeof data==
"object"&&data!==null&&!Array.isArray(data)}function shadowsMember(key,optin){return optin!==void 0&&key in Object.prototype}
function keySource(input,key){if(Object.prototype.hasOwnProperty.call(input,key))return input;let value=input[key],root=typeof value==
"function"&&Object.getPrototypeOf(Object.getPrototypeOf(value)??{});return root&&root[key]===value?Object.create(null):input}function clone(inst,def,params){let cl=new inst._zod.constr(def??inst._zod.def);return(!def||params?.parent)&&(cl._zod.parent=
inst),cl}function normalizeParams(_params){let params=_params;if(!params)return{};if(typeof params=="string")return{error:(_a2,_b,_c)=>params};
if(params?.message!==void 0){if(params?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");
params.error=params.message}return delete params.message,typeof params.error=="string"?{...params,error:(_a2,_b,_c)=>params.
error}:params}function optionalKeys(shape){return Object.keys(shape).filter(k=>shape[k]._zod.optin!==void 0&&shape[k]._zod.optout==="o\
ptional")}function aborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.length;i++)if(x.issues[i]?.continue!==
!0)return!0;return!1}function explicitlyAborted(x,startIndex=0){if(x.aborted===!0)return!0;for(let i=startIndex;i<x.issues.
length;i++)if(x.issues[i]?.continue===!1)return!0;return!1}function pushPrefixed(target,path,issues){var _d;for(let iss of issues)(_d=iss).path??(_d.path=[]),iss.path.unshift(path),
target.push(iss)}function unwrapMessage(message){return typeof message=="string"?message:message?.message}function attachSchema(issues,start,inst){for(let i=start;i<issues.length;i++){let iss=issues[i];iss.schema??(iss.schema=
inst),iss.path&&(iss.path=iss.path.slice())}}function finalizeIssue(iss,ctx,config2){var _d;let traits=iss.inst?._zod?.traits;traits?.has("$ZodType")&&(traits.has("$\
ZodCheck")?(_d=iss).schema??(_d.schema=iss.inst):iss.schema=iss.inst);let schemaError=iss.schema!==iss.inst?iss.schema?.
_zod.def?.error:void 0,message=iss.message?iss.message:unwrapMessage(iss.inst?._zod.def?.error?.(iss))??unwrapMessage(schemaError?.(
iss))??unwrapMessage(ctx?.error?.(iss))??unwrapMessage(config2.customError?.(iss))??unwrapMessage(config2.localeError?.(
iss))??"Invalid input",full={};for(let k of Object.keys(iss))k==="inst"||k==="schema"||k==="continue"||k==="input"||k===
"__proto__"||(full[k]=iss[k]);return full.path??(full.path=[]),full.message=message,ctx?.reportInput&&(full.input=iss.input),
full}function members(proto,table){for(let key in table){let desc=Object.getOwnPropertyDescriptor(table,key);desc.get?Object.
defineProperty(proto,key,{...desc,enumerable:!1}):defineBound(proto,key,desc.value)}}function own(inst,key,value,enumerable=!0){
return Object.defineProperty(inst,key,{configurable:!0,writable:!0,enumerable,value}),value}function hide(inst,key,value){
return own(inst,key,value,!1)}function defineBound(proto,key,fn){Object.defineProperty(proto,key,{configurable:!0,get(){return this==null?fn:own(this,
key,fn.bind(this))},set(value){own(this,key,value)}})}function claim(inst,sentinel){let proto=Object.getPrototypeOf(inst);
return sentinel in proto?void 0:proto}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(inst,key,compute){
let proto=Object.getPrototypeOf(inst._zod);if(key in proto&&installing!==inst._zod){installing=void 0;return}installing=
inst._zod,Object.defineProperty(proto,key,{configurable:!0,get(){Object.defineProperty(this,key,breaker);let outer=broke;
broke=!1;try{let value=compute(this);return broke?delete this[key]:Object.defineProperty(this,key,{configurable:!0,writable:!0,
value}),broke=broke||outer,value}catch(err){throw delete this[key],broke=broke||outer,err}},set(value){Object.defineProperty(
this,key,{configurable:!0,writable:!0,value})}})}function installLazyProp(inst,key,make,enumerable){let proto=claim(inst,
key);proto&&Object.defineProperty(proto,key,{configurable:!0,get(){let desc={configurable:!0,writable:!0,enumerable,value:void 0};
return Object.defineProperty(this,key,desc),desc.value=make(this),Object.defineProperty(this,key,desc),desc.value},set(value){
Object.defineProperty(this,key,{configurable:!0,writable:!0,enumerable,value})}})}var _a;var _zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(Definition){let E=_E;
if(E){let saved=E.stackTraceLimit;if(typeof saved=="number"){try{E.stackTraceLimit=0}catch{return _E=null,new Definition}
try{return new Definition}finally{E.stackTraceLimit=saved}}}return new Definition}function $constructor(name,initializer2,proto,params){
let zodProto={};function Internals(def){this.def=def,this.constr=_,this.traits=new Set}Internals.prototype=zodProto;let protoMembers=proto,
initialized=protoMembers&&new WeakSet;function init(inst,def){if(inst._zod){if(inst._zod.traits.has(name))return}else{_zodDesc.
value=new Internals(def);try{Object.defineProperty(inst,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(inst._zod.traits.
add(name),initializer2(inst,def),initialized){let own2=Object.getPrototypeOf(inst),ctorProto=inst._zod.constr.prototype,
up=own2;for(;up&&up!==ctorProto;)up=Object.getPrototypeOf(up);let target=up??own2;initialized.has(target)||(initialized.
add(target),members(target,protoMembers))}let proto2=_.prototype;for(let k in proto2)Object.prototype.hasOwnProperty.call(
proto2,k)&&(k in inst||(inst[k]=proto2[k].bind(inst)))}let Definition;params?.Parent&&(Definition=class extends params.Parent{},
Object.defineProperty(Definition,"name",{value:name}));function _(def){let inst=params?.Parent?newError(Definition):this;
init(inst,def);let zod=inst._zod;zod.run===void 0&&zod.parse!==void 0&&(zod.run=zod.parse);let deferred=zod.deferred;if(deferred){
for(let fn of deferred)fn();zod.deferred=void 0}let pp=globalThis.__zod_globalConfig?.postProcessor;return pp&&pp(inst),
inst}return Object.defineProperty(_,"init",{value:init}),Object.defineProperty(_,Symbol.hasInstance,{value:inst=>params?.
Parent&&inst instanceof params.Parent?!0:inst?._zod?.traits?.has(name)}),Object.defineProperty(_,"name",{value:name}),_}var $ZodAsyncError=class extends Error{constructor(dropped){super("Encountered Promise during synchronous parse. Use .pa\
rseAsync() instead."),dropped?.catch(()=>{})}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(newConfig){
return newConfig&&Object.assign(globalConfig,newConfig),globalConfig}function _getMessage(){let internals=this._zod;return internals.message??(internals.message=stringifyIssues(internals.def)),
internals.message}function _setMessage(value){this._zod.message=value}var _messageDesc={get:_getMessage,set:_setMessage,
enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,
Error.prototype]),initializer=(inst,def)=>{inst.name="$ZodError",_issuesDesc.value=def,Object.defineProperty(inst,"issue\
s",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(inst,"message",_messageDesc);let proto=Object.getPrototypeOf(
inst);_installedToString.has(proto)||(_installedToString.add(proto),Object.defineProperty(proto,"toString",{configurable:!0,
enumerable:!1,get(){let value=()=>this.message;return Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0}),
value},set(value){Object.defineProperty(this,"toString",{value,configurable:!0,writable:!0})}}))},$ZodError=$constructor(
"$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});var _parse=_Err=>{let fn=(schema,value,_ctx,_params)=>{let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run(
{value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(result);if(result.issues.length){let e=new(_params?.
Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(e,_params?.callee??fn),e}return result.
value};return fn},parse=_parse($ZodRealError),_parseAsync=_Err=>{let fn=async(schema,value,_ctx,params)=>{let ctx=_ctx?{
..._ctx,async:!0}:{async:!0},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise&&(result=await result),
result.issues.length){let e=new(params?.Err??_Err)(result.issues.map(iss=>finalizeIssue(iss,ctx,config())));throw captureStackTrace(
e,params?.callee??fn),e}return result.value};return fn},parseAsync=_parseAsync($ZodRealError),_safeParse=_Err=>(schema,value,_ctx)=>{
let ctx=_ctx?{..._ctx,async:!1}:{async:!1},result=schema._zod.run({value,issues:[]},ctx);if(result instanceof Promise)throw new $ZodAsyncError(
result);return result.issues.length?failure(_Err,result.issues,ctx):{success:!0,data:result.value}},safeParse=_safeParse(
$ZodRealError);function failure(Err,issues,ctx){let error;return{success:!1,get error(){return error||(error=new Err(issues.
map(iss=>finalizeIssue(iss,ctx,config()))),issues=void 0,ctx=void 0),error},set error(e){error=e,issues=void 0,ctx=void 0}}}
var _safeParseAsync=_Err=>async(schema,value,_ctx)=>{let ctx=_ctx?{..._ctx,async:!0}:{async:!0},result=schema._zod.run({
value,issues:[]},ctx);return result instanceof Promise&&(result=await result),result.issues.length?failure(_Err,result.issues,
ctx):{success:!0,data:result.value}},safeParseAsync=_safeParseAsync($ZodRealError);var anyString=/^[\s\S]{0,}$/;var version={major:4,minor:7,patch:3};var $ZodType=$constructor("$ZodType",(inst,def)=>{inst??(inst={}),inst._zod.def=def,inst._zod.bag=inst._zod.bag||{},inst.
_zod.version=version;let defChecks=inst._zod.def.checks,checks=inst._zod.traits.has("$ZodCheck")?[inst,...defChecks??[]]:
defChecks?.length?[...defChecks]:[];for(let ch of checks)for(let fn of ch._zod.onattach)fn(inst);if(checks.length){let runChecks=(payload,checks2,ctx)=>{
if(payload.memo)return payload;let isAborted=aborted(payload),asyncResult;for(let ch of checks2){if(ch._zod.def.when){if(explicitlyAborted(
payload)||payload.stopped&&ctx?.abortEarly||!ch._zod.def.when(payload))continue}else if(isAborted){payload.stopped=!0;continue}
let currLen=payload.issues.length,_=ch._zod.check(payload);if(_ instanceof Promise){if(ctx?.async===!1)throw new $ZodAsyncError(
_);_.catch(()=>{})}if(asyncResult||_ instanceof Promise)asyncResult=(asyncResult??Promise.resolve()).then(async()=>{await _,
payload.issues.length!==currLen&&(attachSchema(payload.issues,currLen,inst),isAborted||(isAborted=aborted(payload,currLen)))}),
asyncResult.catch(()=>{});else{if(payload.issues.length===currLen)continue;attachSchema(payload.issues,currLen,inst),isAborted||
(isAborted=aborted(payload,currLen))}}return asyncResult?asyncResult.then(()=>payload):payload},handleCanaryResult=(canary,payload,ctx)=>{
if(aborted(canary))return canary;let checkResult=runChecks(payload,checks,ctx);if(checkResult instanceof Promise){if(ctx.
async===!1)throw new $ZodAsyncError(checkResult);return checkResult.then(checkResult2=>inst._zod.parse(checkResult2,ctx))}
return inst._zod.parse(checkResult,ctx)};inst._zod.run=(payload,ctx)=>{if(ctx.skipChecks)return inst._zod.parse(payload,
ctx);if(ctx.direction==="backward"){let canary=inst._zod.parse({value:payload.value,issues:[]},{...ctx,skipChecks:!0});return canary instanceof
Promise?canary.then(canary2=>handleCanaryResult(canary2,payload,ctx)):handleCanaryResult(canary,payload,ctx)}let result=inst.
_zod.parse(payload,ctx);if(result instanceof Promise){if(ctx.async===!1)throw new $ZodAsyncError(result);return result.then(
result2=>runChecks(result2,checks,ctx))}return runChecks(result,checks,ctx)}}},{get"~standard"(){return hide(this,"~stan\
dard",standardProps(this))},set"~standard"(value){own(this,"~standard",value)}}),toStandardResult=(r,ctx)=>r.issues.length?
{issues:r.issues.map(iss=>finalizeIssue(iss,ctx,config()))}:{value:r.value};async function validateAsync(inst,value){let ctx={
async:!0};return toStandardResult(await inst._zod.run({value,issues:[]},ctx),ctx)}function standardProps(inst){return{validate:value=>{
let ctx={async:!1};try{let r=inst._zod.run({value,issues:[]},ctx);if(!(r instanceof Promise))return toStandardResult(r,ctx);
r.catch(()=>{})}catch{}return validateAsync(inst,value)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",
(inst,def)=>{$ZodType.init(inst,def),inst._zod.pattern=def.pattern??anyString,inst._zod.parse=(payload,_)=>{if(def.coerce)
try{payload.value=String(payload.value)}catch{}return typeof payload.value=="string"||payload.issues.push({expected:"str\
ing",code:"invalid_type",input:payload.value,inst}),payload}});function handlePropertyResult(result,final,key,input,optin,optout){let isPresent=key in input,isOptionalOut=optout==="op\
tional";if(!(!isPresent&&isOptionalOut&&optin==="optional")){if(result.issues.length){if(optin!==void 0&&isOptionalOut&&
!isPresent)return;pushPrefixed(final.issues,key,result.issues)}if(!isPresent&&optin===void 0){result.issues.length||final.
issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[key]});return}result.value===void 0?(isPresent||
optin==="defaulted"&&!isOptionalOut)&&(final.value[key]=void 0):final.value[key]=result.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(def){
let keys=Object.keys(def.shape),ownSymbols=Object.getOwnPropertySymbols(def.shape),symbolKeys=ownSymbols.length?ownSymbols:
NO_SYMBOL_KEYS,allKeys=symbolKeys.length?[...keys,...symbolKeys]:keys;for(let k of allKeys)if(!def.shape?.[k]?._zod?.traits?.
has("$ZodType"))throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);let okeys=optionalKeys(def.
shape);return{...def,allKeys,symbolKeys,keySet:new Set(keys),numKeys:keys.length,optionalKeys:new Set(okeys),inherited:allKeys.
some(k=>k in Object.prototype)}}var normalizedDefs=new WeakMap;function normalized(def){let value=normalizedDefs.get(def);
return value||(value=normalizeDef(def),normalizedDefs.set(def,value)),value}function handleCatchall(proms,input,payload,ctx,def,inst,abortEarly){
let unrecognized=[],keySet=def.keySet,_catchall=def.catchall._zod,t=_catchall.def.type,optin=_catchall.optin,optout=_catchall.
optout,seen=0;for(let key in input){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=
!0;break}seen=payload.issues.length}if(keySet.has(key))continue;if(key==="__proto__"){t==="never"&&unrecognized.push(key);
continue}if(t==="never"){unrecognized.push(key);continue}let r=_catchall.run({value:input[key],issues:[]},ctx);r instanceof
Promise?proms.push(r.then(r2=>handlePropertyResult(r2,payload,key,input,optin,optout))):handlePropertyResult(r,payload,key,
input,optin,optout)}return unrecognized.length&&payload.issues.push({code:"unrecognized_keys",keys:unrecognized,input,inst,
continue:!0}),proms.length?Promise.all(proms).then(()=>payload):payload}var $ZodObject=$constructor("$ZodObject",(inst,def)=>{
$ZodType.init(inst,def);let desc=Object.getOwnPropertyDescriptor(def,"shape"),sh=desc?.get?desc.get.raw:def.shape??{};if(sh){
let get=()=>{let newSh={...sh};return Object.defineProperty(def,"shape",{value:newSh}),get.raw=newSh,newSh};get.raw=sh,Object.
defineProperty(def,"shape",{get})}defineLazyInternal(inst,"propValues",zod=>{let shape=zod.def.shape,propValues=Object.create(
null);for(let key in shape){let field=shape[key]._zod;field.values&&(propValues[key]=new Set(field.values),field.optin!==
void 0&&propValues[key].add(void 0))}return propValues});let isObject2=isObject,catchall=def.catchall,value,memo=globalConfig.
memoizer;memo?.attach(inst),inst._zod.parse=(payload,ctx)=>{value??(value=normalized(def));let input=payload.value;if(!isObject2(
input))return payload.issues.push({expected:"object",code:"invalid_type",input,inst}),payload;payload.value=memo?memo.alloc(
inst,payload,{},ctx):{};let proms=[],{shape,inherited}=value,abortEarly=ctx?.abortEarly,seen=payload.issues.length;for(let key of value.
allKeys){if(abortEarly&&payload.issues.length!==seen){if(aborted(payload,seen)){payload.stopped=!0;break}seen=payload.issues.
length}if(key==="__proto__")continue;let el=shape[key],optin=el._zod.optin,optout=el._zod.optout,source=inherited&&shadowsMember(
key,optin)?keySource(input,key):input,r=el._zod.run({value:source[key],issues:[]},ctx);r instanceof Promise?proms.push(r.
then(r2=>handlePropertyResult(r2,payload,key,source,optin,optout))):handlePropertyResult(r,payload,key,source,optin,optout)}
return catchall?handleCatchall(proms,input,payload,ctx,value,inst,abortEarly===!0):proms.length?Promise.all(proms).then(
()=>payload):payload}});function handleOptionalResult(payload,result){return payload.value=result.issues.length?void 0:result.value,payload}var $ZodOptional=$constructor(
"$ZodOptional",(inst,def)=>{$ZodType.init(inst,def),defineLazyInternal(inst,"optin",zod=>zod.def.innerType._zod.optin===
"defaulted"?"defaulted":"optional"),inst._zod.optout="optional",defineLazyInternal(inst,"values",zod=>{let values=zod.def.
innerType._zod.values;return values?new Set([...values,void 0]):void 0}),defineLazyInternal(inst,"pattern",zod=>{let pattern=zod.
def.innerType._zod.pattern;return pattern?new RegExp(`^(${cleanRegex(pattern.source)})?$`):void 0}),inst._zod.parse=(payload,ctx)=>{
if(payload.value===void 0){if(def.innerType._zod.optin!=="defaulted")return payload;let result=def.innerType._zod.run({value:payload.
value,issues:[]},ctx);return result instanceof Promise?result.then(result2=>handleOptionalResult(payload,result2)):handleOptionalResult(
payload,result)}return def.innerType._zod.run(payload,ctx)}});function snapshotChecks(def){return def.checks&&(def.checks=[...def.checks]),def}function _string(Class,params){return new Class(
snapshotChecks({type:"string",...normalizeParams(params)}))}var ZodMiniType=$constructor("ZodMiniType",(inst,def)=>{if(!inst._zod)throw new Error("Uninitialized schema in ZodMiniTy\
pe.");$ZodType.init(inst,def),inst.def=def,inst.type=def.type},{get with(){return this.check},set with(value){own(this,"\
with",value)},parse(data,params){return parse(this,data,params,{callee:this.parse})},parseAsync(data,params){return parseAsync(
this,data,params,{callee:this.parseAsync})},safeParse(data,params){return safeParse(this,data,params)},safeParseAsync(data,params){
return safeParseAsync(this,data,params)},check(...checks){let def=this.def;return this.clone({...def,checks:[...def.checks??
[],...checks.map(ch=>typeof ch=="function"?{_zod:{check:ch,def:{check:"custom"},onattach:[]}}:ch)]},{parent:!0})},clone(_def,params){
return clone(this,_def,params)},brand(){return this},register(reg,meta2){return reg.add(this,meta2),this},apply(fn,...args){
return args.length===0?fn(this):fn(this,...args)}}),ZodMiniString=$constructor("ZodMiniString",(inst,def)=>{$ZodString.init(
inst,def),ZodMiniType.init(inst,def)});function string2(params){return _string(ZodMiniString,params)}var ZodMiniObject=$constructor("ZodMiniObject",(inst,def)=>{$ZodObject.init(inst,def),ZodMiniType.init(inst,def),installLazyProp(
inst,"shape",self=>self._zod.def.shape,!1)});function object(shape,params){let def={type:"object",shape:shape??{},...normalizeParams(
params)};return new ZodMiniObject(def)}var ZodMiniOptional=$constructor("ZodMiniOptional",(inst,def)=>{$ZodOptional.init(inst,def),ZodMiniType.init(inst,def)});
function optional(innerType){return new ZodMiniOptional({type:"optional",innerType})}var BatchWriteSchema=object({file:string2(),stamp:string2(),content:optional(string2())});function expandPath(path,userHome){return(0,import_node_path.resolve)(userHome,path.replace(/^~(\/|$)/,"./"))}function getHomeDirectories(env){let userHome=env.HOME||require("node:os").homedir();return{home:env.MITHRA_HOME?expandPath(
env.MITHRA_HOME,userHome):(0,import_node_path.join)(userHome,".mithra"),userHome}}var MAX_REWRITE_INTERVAL=48,MIN_NODE_VERSION=26,usesCodeCache=id=>["/commander.js","/picomatch.js","/simple-git.js"].some(
end=>id.endsWith(end)),stateDirectory=`${getHomeDirectories(process.env).home}/run`,loadedModules=new Map;function writeCodeCache(cacheFile,header,script){
try{let{statPath:statPath2,writeAtomic:writeAtomic2}=require("./files.js");statPath2(stateDirectory)&&writeAtomic2(cacheFile,
Buffer.concat([header,script.createCachedData()]))}catch{}}function loadModule(file,name){let directory=file.slice(0,file.
lastIndexOf("/")),{size,mtimeMs,ino}=(0,import_node_fs.statSync)(file),header=Buffer.from(`\0${process.version} ${ino} ${size}\
 ${mtimeMs}`.padEnd(96)),cacheFile=`${stateDirectory}/cache/code/${name}`,cacheContent;try{cacheContent=(0,import_node_fs.readFileSync)(
cacheFile)}catch{}let cachedData=header.every((byte,index)=>!index||byte===cacheContent?.[index])?cacheContent?.subarray(
header.length):void 0,source=`(function (require, module, exports, __filename, __dirname) {${(0,import_node_fs.readFileSync)(
file,"utf8")}
})`,script=new import_node_vm.Script(source,{filename:file,cachedData}),writeCount=cachedData&&!script.cachedDataRejected?
cacheContent?.[0]??0:0;header[0]=Math.min(writeCount+1,MAX_REWRITE_INTERVAL),Math.random()*writeCount<1&&process.on("exi\
t",()=>writeCodeCache(cacheFile,header,script));let module2={exports:{}},requireModule=id=>{if(!loadedModules.has(id)){let path=id.
startsWith(".")?`${directory}${id.slice(1)}`:id;loadedModules.set(id,usesCodeCache(id)?loadModule(path,id.slice(id.lastIndexOf(
"/")+1)):require(path))}return loadedModules.get(id)};return script.runInThisContext()(requireModule,module2,module2.exports,
file,directory),module2.exports}function runBundle(entryName2,variant){Number.parseInt(process.version.slice(1),10)<MIN_NODE_VERSION&&
(console.error(`Mithra needs Node ${MIN_NODE_VERSION} or later, and ${process.execPath} is ${process.version}. Run bin/m\
ithra directly; it searches for a newer one.`),process.exit(entryName2==="guard"?2:1));let file=`${__dirname}/${entryName2}\
.js`;process.on("beforeExit",()=>process.exit()),variant===void 0?require(file):loadModule(file,`${entryName2}-${variant}`)}
var entryName=process.argv[2];require.main===module&&(entryName==="guard"||entryName==="session")&&runBundle(entryName,"\
hook");0&&(module.exports={runBundle});
